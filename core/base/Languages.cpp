#include "base/Languages.h"

#include "base/Installation.h"
#include "source/Numbers.h"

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
    for (const QString& name : QLocale::system().uiLanguages())
        if (const auto language = languageFromCode(name.section('-', 0, 0))) return *language;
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
