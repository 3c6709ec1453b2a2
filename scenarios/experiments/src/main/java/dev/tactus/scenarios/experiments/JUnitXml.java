package dev.tactus.scenarios.experiments;

import dev.tactus.scenarios.formats.text.Markup;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A batch as a test report for CI: a test for its runs, and one for each expectation. */
public final class JUnitXml {
    private JUnitXml() {}

    public static String of(Summary summary) {
        List<Verdict> tests = new ArrayList<>();
        tests.add(new Verdict(
                "every run ends well",
                summary.failedRuns() == 0,
                summary.failedRuns() + " of " + summary.runs() + " runs failed",
                summary.runs() - summary.failedRuns(),
                summary.runs()));
        tests.addAll(summary.verdicts());
        StringWriter text = new StringWriter();
        try {
            write(tests, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text));
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException(impossible);
        }
        return text + "\n";
    }

    private static void write(List<Verdict> tests, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", "tactus batch");
        xml.writeAttribute("tests", "" + tests.size());
        xml.writeAttribute(
                "failures", "" + tests.stream().filter(test -> !test.met()).count());
        xml.writeAttribute("errors", "0");
        for (Verdict test : tests) {
            xml.writeCharacters("\n");
            xml.writeStartElement("testcase");
            xml.writeAttribute("classname", "tactus.batch");
            xml.writeAttribute("name", Markup.legal(test.name()));
            xml.writeStartElement(test.met() ? "system-out" : "failure");
            if (!test.met()) xml.writeAttribute("message", Markup.legal(test.detail()));
            xml.writeCharacters(Markup.legal(test.detail()));
            xml.writeEndElement();
            xml.writeEndElement();
        }
        xml.writeEndDocument();
    }
}
