// Fetches, prepares and runs the models that turn a text into a vector.
