#include "md4c_shim.h"
