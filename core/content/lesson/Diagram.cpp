#include "content/lesson/Diagram.h"

#include <QXmlStreamReader>

namespace palanca {

/// Parsed, since a prefix or an entity would hide an element from a search of the text.
bool isSelfContainedSvg(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    xml.setNamespaceProcessing(false); // as Qt's renderer reads it
    bool isSvg = false;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isProcessingInstruction()) return false;
        if (!xml.isStartElement()) continue;
        const QString name = xml.qualifiedName().toString().section(':', -1);
        if (name == "image" || name == "feImage") return false;
        isSvg |= name == "svg";
    }
    return isSvg && !xml.hasError();
}

} // namespace palanca
