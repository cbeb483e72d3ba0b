#include "curl_shim.h"

#define CURL_DISABLE_TYPECHECK
#include <curl/curl.h>

static lazy_library library = {"libcurl.so.4", "libcurl4", 0};

lazy_library *curl_shim_library(void) { return &library; }

typedef struct {
    curl_shim_receiver receive;
    void *context;
} destination;

static size_t deliver(char *bytes, size_t size, size_t count, void *opaque) {
    destination *to = opaque;
    return to->receive(to->context, (const uint8_t *)bytes, size * count) ? size * count : 0;
}

#define SET(option, value) LAZY(library, curl_easy_setopt)(handle, CURLOPT_##option, value)

curl_shim_result curl_shim_get(const char *url, long offset, const char *certificates, curl_shim_receiver receive,
                               void *context) {
    const long patience_in_seconds = 60;
    destination to = {receive, context};
    CURL *handle = LAZY(library, curl_easy_init)();
    if (!handle) return (curl_shim_result){.reason = "libcurl could not start"};
    SET(URL, url);
    SET(PROTOCOLS_STR, "http,https");
    SET(FOLLOWLOCATION, 1L);
    SET(MAXREDIRS, 10L);
    SET(FAILONERROR, 1L);
    SET(NOSIGNAL, 1L);
    SET(USERAGENT, "daybook");
    SET(CONNECTTIMEOUT, patience_in_seconds / 2);
    SET(LOW_SPEED_LIMIT, 1L);
    SET(LOW_SPEED_TIME, patience_in_seconds);
    SET(RESUME_FROM_LARGE, (curl_off_t)offset);
    SET(WRITEFUNCTION, deliver);
    SET(WRITEDATA, &to);
    if (certificates) SET(CAINFO, certificates);

    CURLcode code = LAZY(library, curl_easy_perform)(handle);
    curl_shim_result result = {code == CURLE_OK, code == CURLE_RANGE_ERROR, 0, LAZY(library, curl_easy_strerror)(code)};
    LAZY(library, curl_easy_getinfo)(handle, CURLINFO_RESPONSE_CODE, &result.status);
    LAZY(library, curl_easy_cleanup)(handle);
    return result;
}
