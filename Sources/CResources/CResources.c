#include "CResources.h"

// Embedding lets an installed binary run without its checkout.
#pragma clang diagnostic ignored "-Wc23-extensions"

static const unsigned char products[] = {
#embed "../../Resources/products.csv"
};

static const unsigned char recipes[] = {
#embed "../../Resources/recipes.json"
};

static const unsigned char vocabulary[] = {
#embed "../../Resources/vocabulary.tsv"
};

static const unsigned char systems[] = {
#embed "../../Resources/systems.tsv"
};

EmbeddedFile embedded_products(void) { return (EmbeddedFile){products, sizeof products}; }

EmbeddedFile embedded_recipes(void) { return (EmbeddedFile){recipes, sizeof recipes}; }

EmbeddedFile embedded_vocabulary(void) { return (EmbeddedFile){vocabulary, sizeof vocabulary}; }

EmbeddedFile embedded_systems(void) { return (EmbeddedFile){systems, sizeof systems}; }
