/** What all routes share: replies and refusals, query parameters, and who may send a request. */
@NullMarked
package dev.streamjudge.web.http;

import org.jspecify.annotations.NullMarked;
