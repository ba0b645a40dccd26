#include "compile/editor/ApiReference.h"

#include "system/Files.h"
#include "system/Installation.h"
#include "system/Languages.h"

#include <QRegularExpression>

#include <map>

namespace palanca {

ApiReference parseApiReference(const QString& markdown) {
    static const QRegularExpression item(R"(^- ((?:`[^`]+`(?:, )?)+): (.+)$)",
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression usage(R"(`((?:(\w+)(?:\.|::))?(\w+)([^`]*))`)");
    ApiReference names;
    for (const QRegularExpressionMatch& found : item.globalMatch(markdown)) {
        const QString help = found.captured(2).remove('`');
        for (const QRegularExpressionMatch& use : usage.globalMatch(found.captured(1))) {
            if (use.captured(4).startsWith('[')) continue; // `list[index]` names nothing
            if (use.captured(3) == "KEY_Z") // the page gives only the two ends of the alphabet
                for (char letter = 'B'; letter < 'Z'; letter++)
                    names.push_back(
                        {"", std::string("KEY_") + letter, QString("KEY_") + letter, help});
            names.push_back({use.captured(2).toStdString(), use.captured(3).toStdString(),
                             use.captured(1), help});
        }
    }
    return names;
}

const ApiReference& installedApiReference(Language language) {
    static std::map<Language, ApiReference> known;
    if (known.contains(language)) return known[language];
    const Result<std::string> page =
        Files::readText(installation::shared("docs/api." + languageCode(language) + ".md"));
    return known[language] =
               page ? parseApiReference(QString::fromStdString(*page)) : ApiReference();
}

} // namespace palanca
