<#--
  The release's licenses/THIRD-PARTY.txt. license-maven-plugin lists the runtime dependencies with the licences that
  their POMs declare, and its jar supplies the licence texts.

  BSD and MIT licences also require the copyright line, which no POM holds. The table below has it for each jar without
  a licence file of its own, and for code of other authors that a jar contains. ReleaseIT says when a row is missing.
-->
<#assign protobuf = ["contains Protocol Buffers", "BSD-3-Clause", "2008 Google Inc."]>
<#assign copyrights = {
  "argparse4j": [["argparse4j", "MIT", "2011-2015 Tatsuhiro Tsujikawa, 2015 Andrew January"]],
  "asm": [["ASM", "BSD-3-Clause", "2000-2011 INRIA, France Telecom"]],
  "hash4j": [
    ["contains a port of FarmHash", "MIT", "2014 Google, Inc."],
    ["contains a port of komihash", "MIT", "2021-2023 Aleksey Vaneev"],
    ["contains a port of imohash", "MIT", "2015 Jim Kalafut"],
    ["contains code from AnchorHash", "MIT", "2020 anchorhash"]],
  "jetty-util": [
    ["contains a UTF-8 decoder", "MIT", "2008-2009 Bjoern Hoehrmann"],
    ["contains UnixCrypt", "free to use and distribute with this notice", "1996 Aki Yoshida"]],
  "jline-terminal": [["JLine", "BSD-3-Clause", "2002-2020, the original author or authors"]],
  "jmustache": [["JMustache", "BSD-3-Clause", "2010 Michael Bayne"]],
  "jopt-simple": [["JOpt Simple", "MIT", "2004-2015 Paul R. Holser, Jr."]],
  "kafka-clients": [protobuf, ["contains the OpenTelemetry protocol", "Apache-2.0", "The OpenTelemetry Authors"]],
  "lz4-java": [["contains LZ4 and xxHash as native code", "BSD-2-Clause", "2011-present Yann Collet"]],
  "pcollections": [["PCollections", "MIT", "2008, 2022 Harold Cooper and Ran Ari-Gur"]],
  "prometheus-metrics-exposition-formats": [protobuf],
  "re2j": [["RE2/J", "BSD-3-Clause", "2020-2021 The Go Authors"]],
  "snappy-java": [
    ["contains Snappy as native code", "BSD-3-Clause", "2011 Google Inc."],
    ["contains Bitshuffle as native code", "MIT", "2014 Kiyoshi Masui"],
    ["contains CRC-32C code", "BSD-2-Clause", "2004-2006 Intel Corporation"],
    ["contains parts of libstdc++ as native code", "GPL-3.0 with the GCC Runtime Library Exception",
      "Free Software Foundation, Inc."]],
  "sqlite-jdbc": [
    ["contains code of the Zentus driver", "BSD-2-Clause", "2006 David Crawshaw"],
    ["contains SQLite as native code", "public domain", "disclaimed by its authors"]],
  "zstd-jni": [
    ["zstd-jni", "BSD-2-Clause", "2015 Luben Karavelov"],
    ["contains Zstandard as native code", "BSD-3-Clause", "Meta Platforms, Inc. and affiliates"]]
}>
The libraries in lib/, and their licences

Each entry names a jar and the licences that its authors declare. Where they offer a choice that includes the Apache
License 2.0, streamjudge uses that one. The licence and NOTICE files that a jar holds are copied to the folder of its
name beside this file. The texts of the licences follow the list.

<#list dependencyMap as dependency>
<#assign library = dependency.getKey()>
${library.artifactId}-${library.version}.jar
  library: ${library.groupId}:${library.artifactId}<#if library.url??>, ${library.url}</#if>
  licence: ${dependency.getValue()?join("; ")}
<#list copyrights[library.artifactId]![] as part>
  ${part[0]} (${part[1]}): Copyright (c) ${part[2]}
</#list>

</#list>
<#assign copyright = {"years": "the years", "holder": "and the holders, that the list above gives"}>
<#assign organizationName = "copyright holder">
<#list {"Apache-2.0": "apache_v2/license.txt", "BSD-2-Clause": "bsd_2/license.txt.ftl",
        "BSD-3-Clause": "bsd_3/license.txt.ftl", "MIT": "mit/license.txt.ftl"} as name, text>
======== ${name} ========

<#include "META-INF/licenses/" + text>

</#list>
