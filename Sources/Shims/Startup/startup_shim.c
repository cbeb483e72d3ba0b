#include <linux_process.h>

// The code that runs before we can ask for huge pages keeps its small ones. This moves all of Swift's code past it.
__attribute__((used, retain, section(".text.boundary"), aligned(linux_huge_page_size))) static void code(void) {}

// This parts the constants from the variables before them, which a huge page cannot hold.
__attribute__((used, retain, section(".rodata.boundary"), aligned(linux_huge_page_size))) static const char constants;

// Swift fills in its array literals at the start of the variables, and notes the types that it looks up at the start of
// the zeroed ones. A search writes to most of those pages.
enum { bytes_of_literals = 80 << 10, bytes_of_type_notes = 216 << 10 };

// The linker defines them.
extern char etext, data_start, edata;

// This must run before the other constructors, since what has been read keeps its small pages.
__attribute__((constructor(101), section(".text.startup"))) static void before_main(void) {
    linux_ask_for_huge_pages((const char *)code, &etext);
    linux_ask_for_huge_pages(&constants - linux_huge_page_size, &constants + linux_huge_page_size);
    linux_prefault(&data_start, bytes_of_literals);
    linux_prefault(&edata, bytes_of_type_notes);
}

// Swift's own source of `CommandLine.arguments` reads /proc at every start.
char **__wrap__swift_stdlib_getUnsafeArgvArgc(int *count) {
    char **arguments = linux_arguments();
    *count = 0;
    while (arguments[*count] != NULL) *count += 1;
    return arguments;
}

// Swift looks in eight places for a program that prints crashes. We install none.
char *__wrap_swift_copyAuxiliaryExecutablePath(const char *name) {
    (void)name;
    return NULL;
}

// Observation links Dispatch in, whose start counts the processors. Our programs have no tasks or queues that need it.
void startup_without_dispatch(void) {}
