#define _GNU_SOURCE
#include "CLocks.h"

#include <fcntl.h>

const int open_file_test_lock = F_OFD_GETLK;
const int open_file_set_lock = F_OFD_SETLK;
