// What Glibc hides from Swift unless _GNU_SOURCE is defined.
#include <stddef.h>

int wcwidth(wchar_t character);

/// POSIX_SPAWN_SETSID.
static const short spawnWithSetsid = 0x80;
