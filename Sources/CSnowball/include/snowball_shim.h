// Snowball's stemmers, loaded at their first use.
#pragma once

/// Null if there is no such algorithm. The caller closes it.
void *snowball_open(const char *algorithm);
void snowball_close(void *stemmer);

/// The stem belongs to the stemmer and lasts until its next call.
const unsigned char *snowball_stem(void *stemmer, const unsigned char *word, int length, int *stem_length);
