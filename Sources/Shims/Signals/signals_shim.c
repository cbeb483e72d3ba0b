#include "signals_shim.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SLOTS = 256, SIGNALS = 4 };
static const int endings[SIGNALS] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static char *_Atomic folders[SLOTS];
static int folder_count;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

// Reading a folder is not safe in a handler, but starting a program is.
static void remove_folders_and_end(int number) {
    for (int slot = 0; slot < SLOTS; slot++) {
        char *arguments[] = {"rm", "-rf", "--", folders[slot], NULL};
        if (!arguments[3]) continue;
        pid_t child = vfork();
        if (child == 0) {
            execv("/bin/rm", arguments);
            _exit(127);
        }
        if (child > 0) waitpid(child, NULL, 0);
    }
    signal(number, SIG_DFL);
    raise(number);
}

// A signal that the program handles or ignores is left to it.
static void replace_handlers(void (*former)(int), void (*next)(int)) {
    for (int i = 0; i < SIGNALS; i++) {
        struct sigaction action;
        if (sigaction(endings[i], NULL, &action) != 0 || action.sa_handler != former) continue;
        action.sa_handler = next;
        sigfillset(&action.sa_mask);
        sigaction(endings[i], &action, NULL);
    }
}

int shim_make_temporary_folder(char *path) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    pthread_mutex_lock(&lock);
    int slot = 0;
    while (slot < SLOTS && folders[slot]) slot++;
    int error = slot == SLOTS ? EMFILE : mkdtemp(path) ? 0 : errno;
    if (!error) {
        folders[slot] = strdup(path);
        if (folder_count++ == 0) replace_handlers(SIG_DFL, remove_folders_and_end);
    }
    pthread_mutex_unlock(&lock);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = error;
    return error ? -1 : slot;
}

void shim_forget_folder(int slot) {
    pthread_mutex_lock(&lock);
    char *path = folders[slot];
    folders[slot] = NULL;
    free(path);
    if (--folder_count == 0) replace_handlers(remove_folders_and_end, SIG_DFL);
    pthread_mutex_unlock(&lock);
}
