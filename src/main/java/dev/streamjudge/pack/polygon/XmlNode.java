package dev.streamjudge.pack.polygon;

import dev.streamjudge.io.Excerpts;
import dev.streamjudge.problem.BrokenProblemException;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of {@code problem.xml}, whose faults are the problem's. */
record XmlNode(Element element) {
    static final String FILE = "problem.xml";

    static XmlNode parse(String text) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            // A document type could pull in any file of the host.
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return new XmlNode(builder.parse(new InputSource(new StringReader(text.strip())))
                    .getDocumentElement());
        } catch (SAXParseException e) {
            throw new BrokenProblemException(FILE + ", line " + e.getLineNumber() + ": " + e.getMessage());
        } catch (ParserConfigurationException | SAXException | IOException e) {
            throw new IllegalStateException("the JDK's XML parser failed on a text", e);
        }
    }

    /** Returns the elements at a path of names, such as {@code judging/testset}. */
    List<XmlNode> all(String path) {
        Stream<XmlNode> found = Stream.of(this);
        for (String name : path.split("/", -1)) {
            found = found.flatMap(
                    parent -> Stream.iterate(parent.element.getFirstChild(), Objects::nonNull, Node::getNextSibling)
                            .filter(child -> child instanceof Element
                                    && child.getNodeName().equals(name))
                            .map(child -> new XmlNode((Element) child)));
        }
        return found.toList();
    }

    Optional<XmlNode> first(String path) {
        return all(path).stream().findFirst();
    }

    /** Returns an empty text where there is none. */
    String attribute(String name) {
        return element.getAttribute(name).strip();
    }

    String text(String path) {
        return first(path)
                .map(found -> found.element.getTextContent().strip())
                .orElseThrow(() -> fault("<" + path + "> is missing"));
    }

    long whole(String path, long max) {
        String text = text(path);
        if (!text.matches("\\d{1,15}") || Long.parseLong(text) < 1 || Long.parseLong(text) > max) {
            throw fault("<" + path + "> is " + Excerpts.quote(text) + ", allowed a whole number from 1 to " + max);
        }
        return Long.parseLong(text);
    }

    double points() {
        String text = attribute("points");
        if (!text.matches("|\\d{1,12}(\\.\\d+)?(E-?\\d)?")) {
            throw fault("points is " + Excerpts.quote(text) + ", allowed a number like 2.5");
        }
        return text.isEmpty() ? 0 : Double.parseDouble(text);
    }

    static BrokenProblemException fault(String what) {
        return new BrokenProblemException(FILE + ": " + what);
    }
}
