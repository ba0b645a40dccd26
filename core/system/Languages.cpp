#include "system/Languages.h"

#include "runtime/numbers/Numbers.h"
#include "system/Installation.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace palanca {

QString languageCode(Language language) { return language == Language::Spanish ? "es" : "en"; }

std::optional<Language> languageFromCode(const QString& code) {
    for (const Language language : {Language::English, Language::Spanish})
        if (code == languageCode(language)) return language;
    return std::nullopt;
}

Language systemLanguage() {
    const QStringList alsoReadSpanish{"ca", "gl", "eu", "ast", "an"};
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QString code = name.section('-', 0, 0);
        if (alsoReadSpanish.contains(code)) return Language::Spanish;
        if (const auto language = languageFromCode(code)) return *language;
    }
    return Language::English;
}

Language languageOrSystem(const QString& code) {
    return languageFromCode(code).value_or(systemLanguage());
}

QString displayNumber(double value, Language language) {
    QString text = QString::fromStdString(formatGameNumber(value));
    return language == Language::Spanish ? text.replace('.', ',') : text;
}

void Translator::use(Language language) {
    const QString code = languageCode(language);
    QLocale::setDefault(QLocale(code));
    QCoreApplication::removeTranslator(&m_own);
    QCoreApplication::removeTranslator(&m_qt);
    if (language == Language::English) return;
    if (m_qt.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load("palanca_" + code, installation::shared("translations")))
        QCoreApplication::installTranslator(&m_own);
}

} // namespace palanca
