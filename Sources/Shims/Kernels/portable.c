#define KERNEL_SET portable_kernels
#define LANES 4
#define TARGET
#include "loops.h"
