// Keeps a journal in step with the folders that it follows.
