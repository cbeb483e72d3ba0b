#include <linux_process.h>

// The code that runs before we can ask for huge pages keeps its small ones. This moves all of Swift's code past it.
__attribute__((used, retain, section(".text.boundary"), aligned(linux_huge_page_size))) static void boundary(void) {}

// This must run before the other constructors, since code that has been read keeps its small pages.
__attribute__((constructor(101), section(".text.startup"))) static void before_main(void) {
    linux_ask_for_huge_pages_of_code((const void *)boundary);
}
