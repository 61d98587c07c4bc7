#pragma once
#include "../COptional/shim.h"
#include <libxml/parser.h>

#define ROWAN_XML_FUNCTIONS(X) \
    X(xmlInitParser) X(xmlCreatePushParserCtxt) X(xmlCtxtUseOptions) X(xmlParseChunk) \
    X(xmlStopParser) X(xmlFreeParserCtxt)

typedef struct { ROWAN_XML_FUNCTIONS(ROWAN_FIELD) } XmlFunctions;

// libxml2 2.14 changed the number in its file's name.
#if LIBXML_VERSION < 21400
#define ROWAN_XML_FILE "libxml2.so.2"
#else
#define ROWAN_XML_FILE "libxml2.so.16"
#endif

static inline bool rowan_open_xml(XmlFunctions *table) {
    if (!(ROWAN_OPEN(ROWAN_XML_FILE) ROWAN_XML_FUNCTIONS(ROWAN_FIND))) return false;
    table->xmlInitParser();
    return true;
}
