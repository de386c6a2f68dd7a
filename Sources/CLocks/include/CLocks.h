// Locks that belong to an open file and not to a process, whose commands Swift's Glibc module does not export.
extern const int open_file_test_lock;
extern const int open_file_set_lock;
