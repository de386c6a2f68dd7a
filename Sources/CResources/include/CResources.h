#ifndef CRESOURCES_H
#define CRESOURCES_H

#include <stddef.h>

/// The bytes of a file that is compiled into the program.
typedef struct {
  const unsigned char *_Nonnull bytes;
  size_t count;
} EmbeddedFile;

/// Resources/products.csv.
EmbeddedFile embedded_products(void);

/// Resources/recipes.json.
EmbeddedFile embedded_recipes(void);

/// Resources/vocabulary.tsv.
EmbeddedFile embedded_vocabulary(void);

/// Resources/systems.tsv.
EmbeddedFile embedded_systems(void);

#endif
