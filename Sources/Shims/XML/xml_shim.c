#include "xml_shim.h"
