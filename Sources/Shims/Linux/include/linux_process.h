// What Daybook asks of Linux and the GNU C library beyond POSIX. A port to another system replaces this target.
#pragma once
#include <stdbool.h>
#include <stddef.h>

/// Returns the program's arguments, up to a null. Swift's own list is empty where /proc is not mounted.
char **linux_arguments(void);

/// Starts a thread that runs on by itself. Returns 0, or an error number.
///
/// It begins on another processor than the caller's, if the process may use one, and is then free to move. Linux may
/// otherwise queue it behind the caller for some milliseconds, which is as long as a search takes.
int linux_start_thread(void *(*work)(void *), void *context);

/// Keeps freed memory for reuse, and asks for huge pages for the next 96 MB of the heap. All of it is only advice.
void linux_tune_heap(void);

enum { linux_huge_page_size = 2 << 20 };

/// Asks the kernel to read the program's code from `start` on into huge pages, which later runs map with one fault each.
void linux_ask_for_huge_pages_of_code(const void *start);

/// The vector instructions that the processor has and the kernel allows.
typedef struct {
    bool avx2, avx_vnni, avx512_vnni;
} vector_instructions;

vector_instructions linux_vector_instructions(void);
