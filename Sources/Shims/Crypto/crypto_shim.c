#include "crypto_shim.h"
