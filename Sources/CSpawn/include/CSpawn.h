// Linking this target is enough to change `posix_spawn`. See spawn.c.
#include <stdbool.h>

// Swift cannot compare function pointers, which telling `SIG_IGN` from a handler takes.
bool signal_is_ignored(int number);
