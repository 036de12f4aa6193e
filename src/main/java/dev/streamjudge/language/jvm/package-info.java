/** Java and Kotlin: compilers that stay running, and the JVM that programs get. */
@NullMarked
package dev.streamjudge.language.jvm;

import org.jspecify.annotations.NullMarked;
