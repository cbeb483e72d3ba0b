// The little that is used of the binary interface of libxml2.so.2, which cannot change under that name.
//
// Its own headers need an include path outside the package. SwiftPM allows one only with unsafe flags, which bar a
// package from being a dependency, or by linking the library, which every search would then have to load.
#pragma once

typedef unsigned char xmlChar;

/// Callbacks that are not used are only counted.
typedef struct {
    void *for_dtds_and_documents[14];
    void (*startElement)(void *data, const xmlChar *name, const xmlChar **attributes);
    void (*endElement)(void *data, const xmlChar *name);
    void (*reference)(void *data, const xmlChar *name);
    void (*characters)(void *data, const xmlChar *text, int length);
    void (*ignorableWhitespace)(void *data, const xmlChar *text, int length);
    void *for_instructions_and_comments[2];
    void (*warning)(void *data, const char *format, ...);
    void (*error)(void *data, const char *format, ...);
    void (*fatalError)(void *data, const char *format, ...);
    void *getParameterEntity;
    void (*cdataBlock)(void *data, const xmlChar *text, int length);
    void *externalSubset;
    unsigned initialized;
    void *for_namespaces[4];
} xmlSAXHandler;

/// Only its first fields. The library allocates it.
typedef struct {
    xmlSAXHandler *sax;
    void *userData;
    void *myDoc;
    int wellFormed;
} xmlParserCtxt;

typedef struct {
    unsigned value;
} htmlEntityDesc;

enum {
    HTML_PARSE_NODEFDTD = 1 << 2,
    XML_PARSE_NONET = 1 << 11,
    HTML_PARSE_NOIMPLIED = 1 << 13,
    XML_PARSE_HUGE = 1 << 19,
    XML_PARSE_IGNORE_ENC = 1 << 21,
};

void xmlInitParser(void);
xmlParserCtxt *xmlCreatePushParserCtxt(xmlSAXHandler *sax, void *data, const char *start, int length, const char *name);
int xmlCtxtUseOptions(xmlParserCtxt *parser, int options);
int xmlParseChunk(xmlParserCtxt *parser, const char *bytes, int length, int is_last);
int xmlSAX2GetLineNumber(void *parser);
void xmlStopParser(xmlParserCtxt *parser);
void xmlFreeParserCtxt(xmlParserCtxt *parser);
void xmlFreeDoc(void *document);
xmlParserCtxt *htmlNewParserCtxt(void);
void *htmlCtxtReadMemory(xmlParserCtxt *parser, const char *bytes, int length, const char *url, const char *encoding,
                         int options);
void htmlFreeParserCtxt(xmlParserCtxt *parser);
const htmlEntityDesc *htmlEntityLookup(const xmlChar *name);
