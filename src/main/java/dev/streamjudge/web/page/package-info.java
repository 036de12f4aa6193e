/** The web page's files, and the route that gives it a problem's statement and examples. */
@NullMarked
package dev.streamjudge.web.page;

import org.jspecify.annotations.NullMarked;
