package dev.tactus.scenarios.formats.tiled;

import dev.tactus.scenarios.formats.text.TextFile;
import dev.tactus.scenarios.input.BadInputException;
import dev.tactus.scenarios.input.Place;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads TMX, TSX and TX files. Their document type is passed over, so no entity is ever loaded or expanded. */
final class TiledXml {
    private TiledXml() {}

    static Element read(TextFile file) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // A declaration must come first, and the text has been decoded already. Its line breaks are kept, for the
        // places.
        String text =
                Pattern.compile("^(\\s*)<\\?xml[^>]*>").matcher(file.text()).replaceFirst("$1");
        try {
            return read(factory.createXMLStreamReader(new StringReader(text)), file.place());
        } catch (XMLStreamException broken) {
            Place place = broken.getLocation() == null
                    ? file.place()
                    : file.place().at(broken.getLocation().getLineNumber(), 0);
            throw new BadInputException(
                    place,
                    "this is no sound XML ("
                            + String.valueOf(broken.getMessage()).replaceFirst("(?s).*Message: ", "")
                            + "); save it from Tiled again");
        }
    }

    private static Element read(XMLStreamReader in, Place file) throws XMLStreamException {
        Deque<Element> open = new ArrayDeque<>(List.of(new Element("", file)));
        while (in.hasNext()) {
            int event = in.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                Element element =
                        new Element(in.getLocalName(), file.at(in.getLocation().getLineNumber(), 0));
                if (open.size() > Element.MAX_DEPTH) {
                    throw element.mistake("it nests more than " + Element.MAX_DEPTH + " deep, which is the limit");
                }
                for (int i = 0; i < in.getAttributeCount(); i++) {
                    element.values.put(in.getAttributeLocalName(i), in.getAttributeValue(i));
                }
                add(open.element(), element);
                open.push(element);
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                open.pop();
            } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                open.element().text.append(in.getText());
            }
        }
        return open.element().children.get(0);
    }

    /** The oldest encoding has an element for each tile, which is kept as one more number. */
    private static void add(Element parent, Element child) {
        if (child.name.equals("tile") && (parent.name.equals("data") || parent.name.equals("chunk"))) {
            parent.text.append(child.values.getOrDefault("gid", "0")).append(',');
        } else {
            parent.children.add(child);
        }
    }
}
