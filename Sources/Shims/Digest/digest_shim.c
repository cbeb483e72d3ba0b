#include "digest_shim.h"
