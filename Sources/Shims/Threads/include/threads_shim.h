// Starting a thread. The sets of processors that it needs are macros, which Swift cannot import.
#pragma once

/// Starts a thread that runs on by itself. Returns 0, or an error number.
///
/// It begins on another processor than the caller's, if the process may use one, and is then free to move. Linux may
/// otherwise queue it behind the caller for some milliseconds, which is as long as a search takes.
int shim_start_thread(void *(*work)(void *), void *context);
