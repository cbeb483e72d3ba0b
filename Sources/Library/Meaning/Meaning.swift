// Keeps a vector for each passage of the journal, and finds the nearest.
