#define _GNU_SOURCE
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "linux_files.h"

int linux_open_memory_file(void) { return memfd_create("daybook", MFD_CLOEXEC); }

void linux_start_sync(int descriptor) { (void)sync_file_range(descriptor, 0, 0, SYNC_FILE_RANGE_WRITE); }

int linux_sync_file_system(int descriptor) { return syncfs(descriptor); }
