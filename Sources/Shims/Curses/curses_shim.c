#define _GNU_SOURCE
#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include "curses_shim.h"

#include <curses.h>
#include <langinfo.h>
#include <lazy.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define NC(function) LAZY(library, function)

static lazy_library library = {"libncursesw.so.6", "libncursesw6", 0};
static WINDOW *window;
static bool is_shown;

static const int watched[] = {SIGTSTP, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGSEGV};
static struct sigaction former[COUNT(watched)];
static volatile sig_atomic_t ending_signal, must_suspend;

static void set_bracketed_paste(bool is_on) {
    // ncurses has no call for it, and a terminal that lacks it ignores the request.
    if (write(STDOUT_FILENO, is_on ? "\033[?2004h" : "\033[?2004l", 8) < 0) return;
}

static void restore_signals(void) {
    for (size_t i = 0; i < COUNT(watched); i++) sigaction(watched[i], &former[i], NULL);
}

static void on_signal(int number) {
    if (number == SIGTSTP) {
        must_suspend = true;
        return;
    }
    ending_signal = number;
    // After a crash the main loop will not run again to tidy up.
    if (number != SIGHUP && number != SIGINT && number != SIGQUIT && number != SIGTERM) curses_leave();
}

static void watch_signals(void) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT(watched); i++) {
        sigaction(watched[i], NULL, &former[i]);
        if (former[i].sa_handler != SIG_IGN) sigaction(watched[i], &action, NULL);
    }
}

/// Daybook writes UTF-8 whatever the locale says, and ncurses does so only if the locale agrees.
static void choose_locale(void) {
    const char *names[] = {"", "C.UTF-8", "en_US.UTF-8"};
    for (size_t i = 0; i < COUNT(names); i++) {
        if (setlocale(LC_CTYPE, names[i]) && strcmp(nl_langinfo(CODESET), "UTF-8") == 0) return;
    }
}

lazy_library *curses_library(void) { return &library; }

bool curses_open(void) {
    choose_locale();
    // An exported LINES or COLUMNS would pin the size through every resize.
    NC(use_env)(false);
    NC(use_tioctl)(true);
    // ncurses installs its own handlers only where it finds none.
    watch_signals();
    // A terminal too new to be described on this machine is sure to understand xterm's codes.
    const char *kinds[] = {NULL, "xterm", "vt100"};
    SCREEN *screen = NULL;
    for (size_t i = 0; i < COUNT(kinds) && !screen; i++) screen = NC(newterm)(kinds[i], stdout, stdin);
    if (!screen) {
        restore_signals();
        return false;
    }
    is_shown = true;
    atexit(curses_leave);
    window = *(WINDOW **)lazy_symbol(&library, "stdscr");
    // Raw, so that Ctrl-S, Ctrl-O, Ctrl-T and Ctrl-C arrive as keys.
    NC(raw)();
    NC(noecho)();
    NC(nonl)();
    NC(keypad)(window, true);
    NC(typeahead)(-1);
    if (!getenv("ESCDELAY")) NC(set_escdelay)(40);
    if (NC(has_colors)() && NC(start_color)() == OK && NC(use_default_colors)() == OK) {
        for (short color = 1; color < 8; color++) NC(init_pair)(color, color, -1);
    }
    set_bracketed_paste(true);
    return true;
}

void curses_leave(void) {
    if (!is_shown) return;
    is_shown = false;
    set_bracketed_paste(false);
    NC(endwin)();
    restore_signals();
    if (ending_signal) raise(ending_signal);
}

void curses_resume(void) {
    watch_signals();
    is_shown = true;
    NC(doupdate)();
    set_bracketed_paste(true);
}

void curses_suspend(void) {
    curses_leave();
    kill(0, SIGTSTP);
    curses_resume();
}

bool curses_must_end(void) {
    struct pollfd input = {STDIN_FILENO, 0, 0};
    return ending_signal || poll(&input, 1, 0) > 0;
}

bool curses_wait(int milliseconds) {
    struct pollfd input = {STDIN_FILENO, POLLIN, 0};
    return ending_signal || must_suspend || poll(&input, 1, milliseconds) != 0;
}

int curses_read(int milliseconds) {
    if (must_suspend) {
        must_suspend = false;
        return KEY_SUSPEND;
    }
    NC(wtimeout)(window, milliseconds);
    return NC(wgetch)(window);
}

const char *curses_key_name(int code) { return NC(keyname)(code); }

void curses_follow_size(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0) return;
    if (size.ws_row == curses_rows() && size.ws_col == curses_columns()) return;
    NC(resize_term)(size.ws_row, size.ws_col);
    curses_repaint();
}

int curses_rows(void) { return NC(getmaxy)(window); }

int curses_columns(void) { return NC(getmaxx)(window); }

void curses_erase_row(int row) {
    if (NC(wmove)(window, row, 0) == OK) NC(wclrtoeol)(window);
}

void curses_set_look(int attributes, int color) {
    attr_t look = (attributes & CURSES_BOLD ? A_BOLD : 0) | (attributes & CURSES_DIM ? A_DIM : 0) |
                  (attributes & CURSES_UNDERLINE ? A_UNDERLINE : 0) | (attributes & CURSES_REVERSE ? A_REVERSE : 0);
    NC(wattr_set)(window, look, color, NULL);
}

int curses_colors(void) { return *(int *)lazy_symbol(&library, "COLORS"); }

void curses_set_colors(int ink, int paper) {
    int pair = NC(alloc_pair)(ink, paper);
    NC(wattr_set)(window, A_NORMAL, 0, pair < 0 ? NULL : &pair);
}

void curses_put(int row, int column, const char *utf8) {
    if (NC(wmove)(window, row, column) != OK) return;
    int room = curses_columns() - column;
    mbstate_t state = {0};
    for (size_t left = strlen(utf8), length; left > 0; utf8 += length, left -= length) {
        wchar_t scalar;
        length = mbrtowc(&scalar, utf8, left, &state);
        if (length > left) return;
        // A character newer than the C library has no known width, and would put the rest of the row out of line.
        if (wcwidth(scalar) < 0) scalar = 0xFFFD;
        if ((room -= wcwidth(scalar)) < 0) return;
        NC(waddnwstr)(window, &scalar, 1);
    }
}

void curses_flush(int cursor_column) {
    NC(wmove)(window, 0, cursor_column < 0 ? 0 : cursor_column);
    NC(wrefresh)(window);
    NC(curs_set)(cursor_column >= 0);
}

void curses_repaint(void) { NC(clearok)(window, true); }
