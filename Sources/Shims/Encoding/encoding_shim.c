#include "encoding_shim.h"

#include <lazy.h>
#include <stdlib.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

static lazy_library common = {"libicuuc.so." U_ICU_VERSION_SHORT, "libicu" U_ICU_VERSION_SHORT, 0};
static lazy_library i18n = {"libicui18n.so." U_ICU_VERSION_SHORT, "libicu" U_ICU_VERSION_SHORT, 0};

lazy_library *encoding_library(void) { return &i18n; }

enum { PIVOT_LENGTH = 1024 };

typedef struct {
    UConverter *from, *to;
    UChar pivot[PIVOT_LENGTH], *pivot_start, *pivot_end;
} conversion;

void *encoding_open(const char *name) {
    conversion *state = calloc(1, sizeof *state);
    if (!state) return 0;
    UErrorCode status = U_ZERO_ERROR;
    state->from = LAZY(common, ucnv_open)(name, &status);
    state->to = LAZY(common, ucnv_open)("UTF-8", &status);
    state->pivot_start = state->pivot_end = state->pivot;
    // By default ICU would put a substitute in place of what it cannot read.
    LAZY(common, ucnv_setToUCallBack)(state->from, LAZY(common, UCNV_TO_U_CALLBACK_STOP), 0, 0, 0, &status);
    if (U_SUCCESS(status)) return state;
    encoding_close(state);
    return 0;
}

void encoding_close(void *converter) {
    conversion *state = converter;
    LAZY(common, ucnv_close)(state->from);
    LAZY(common, ucnv_close)(state->to);
    free(state);
}

long encoding_convert(void *converter, const uint8_t *bytes, long length, bool is_last, uint8_t *result, long capacity) {
    conversion *state = converter;
    UErrorCode status = U_ZERO_ERROR;
    const char *source = length ? (const char *)bytes : "";
    char *target = (char *)result;
    LAZY(common, ucnv_convertEx)(state->to, state->from, &target, target + capacity, &source, source + length,
                                 state->pivot, &state->pivot_start, &state->pivot_end, state->pivot + PIVOT_LENGTH,
                                 false, is_last, &status);
    return U_SUCCESS(status) ? target - (char *)result : -1;
}

const char *encoding_detect(const uint8_t *bytes, int32_t length, int32_t *confidence) {
    UErrorCode status = U_ZERO_ERROR;
    UCharsetDetector *detector = LAZY(i18n, ucsdet_open)(&status);
    LAZY(i18n, ucsdet_setText)(detector, (const char *)bytes, length, &status);
    const UCharsetMatch *match = LAZY(i18n, ucsdet_detect)(detector, &status);
    const char *name = match ? LAZY(i18n, ucsdet_getName)(match, &status) : 0;
    *confidence = match ? LAZY(i18n, ucsdet_getConfidence)(match, &status) : 0;
    LAZY(i18n, ucsdet_close)(detector);
    return U_SUCCESS(status) ? name : 0;
}
