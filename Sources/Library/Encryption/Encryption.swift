// SQLCipher 4's file format as a VFS, and the keys that open it.
