#include "kit/text/LessonText.h"

#include "content/lesson/Experiment.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "kit/text/GlossaryTips.h"
#include "kit/text/PageObjects.h"
#include "runtime/numbers/Numbers.h"

namespace palanca {
namespace {

constexpr int valueOfProperty = QTextFormat::UserProperty + 1;
const QString objectCharacter(QChar::ObjectReplacementCharacter);

QString valueInProse(const Constant& constant) {
    if (constant.type == Constant::Type::Bool) return constant.value != 0 ? "true" : "false";
    const QString unit = QString::fromStdString(constant.unit);
    const QString gap = unit.isEmpty() || unit == "°" ? QString() : QString(QChar(0x202F));
    // The word joiner keeps px/s on one line.
    return QString::fromStdString(formatGameNumber(constant.value)) + gap +
           QString(unit).replace("/", "/\u2060");
}

} // namespace

LessonText::LessonText(SourceDocument& source, QString gameFolder, QWidget* parent)
    : Prose(parent), m_source(source), m_gameFolder(std::move(gameFolder)), m_trials(source) {
    new PageObjects(document());
    connect(&source, &SourceDocument::changed, this, &LessonText::showValues);
    // Queued, because following a link rewrites the text that is handling the click.
    connect(
        this, &QTextBrowser::anchorClicked, this,
        [this](const QUrl& url) { follow(url.toString()); }, Qt::QueuedConnection);
}

void LessonText::showPage(const QString& markdown, Values values) {
    showMarkdown(markdown);
    QTextCursor batch(document());
    batch.beginEditBlock();
    placeDiagrams();
    placeButtons();
    linkConstants(values);
    explainTerms();
    showValues();
    batch.endEditBlock();
}

void LessonText::placeDiagrams() {
    for (QTextCursor& image : stretchesWhere(&QTextCharFormat::isImageFormat)) {
        const QString name = image.charFormat().toImageFormat().name();
        if (!m_diagrams.contains(name))
            if (const Result<Diagram> read =
                    Diagram::read(m_gameFolder, QUrl::fromPercentEncoding(name.toUtf8())))
                m_diagrams.insert(name, new Diagram(*read));
        const QTextCharFormat diagram =
            PageObjects::diagram(m_diagrams.contains(name) ? *m_diagrams[name] : Diagram(),
                                 image.charFormat().stringProperty(QTextFormat::ImageAltText));
        if (diagram.objectType() == PageObjects::Diagram)
            image.insertText(objectCharacter, diagram);
        else
            image.insertText(tr("[The diagram “%1” cannot be shown.]").arg(name), {});
    }
}

void LessonText::placeButtons() {
    std::vector<QTextCursor> parts = stretchesWhere([](const QTextCharFormat& format) {
        return format.anchorHref().startsWith("try:") || Experiment::isLink(format.anchorHref());
    });
    for (std::size_t i = 0; i < parts.size(); i++) {
        // A label with bold or code in it comes in several stretches.
        const QString link = parts[i].charFormat().anchorHref();
        QTextCursor whole(document());
        whole.setPosition(parts[i].selectionEnd());
        while (i + 1 < parts.size() && parts[i + 1].selectionEnd() == parts[i].selectionStart() &&
               parts[i + 1].charFormat().anchorHref() == link)
            i++;
        whole.setPosition(parts[i].selectionStart(), QTextCursor::KeepAnchor);
        whole.insertText(objectCharacter, PageObjects::button(link, whole.selectedText(), false));
    }
}

void LessonText::linkConstants(Values values) {
    for (QTextCursor& code : stretchesWhere(isInlineCode)) {
        const QString name = code.selectedText();
        if (!m_source.constant(name.toStdString())) continue;
        QTextCharFormat format = code.charFormat();
        format.setAnchor(true);
        format.setAnchorHref("slider:" + name);
        format.setToolTip(tr("Show its slider"));
        format.setForeground(Theme::present().accent);
        code.setCharFormat(format);
        if (values == Values::Hidden) continue;

        format.setFontFamilies(readingFont(12).families());
        format.setProperty(QTextFormat::FontPixelSize, zoomed(12));
        QTextCursor after(document());
        after.setPosition(code.selectionEnd());
        after.insertText(QString(QChar::Nbsp), format);
        format.setProperty(valueOfProperty, name);
        format.setFontWeight(QFont::DemiBold);
        after.insertText("?", format);
    }
}

void LessonText::explainTerms() {
    std::vector<QTextCursor> plain = stretchesWhere([](const QTextCharFormat& format) {
        return !format.isAnchor() && format.objectType() == QTextFormat::NoObject;
    });
    std::ranges::reverse(plain);
    GlossaryTips tips;
    for (const QTextCursor& stretch : plain)
        tips.explain(stretch, isInlineCode(stretch.charFormat()));
}

void LessonText::showValues() {
    for (QTextCursor& value : stretchesWhere(
             [](const QTextCharFormat& format) { return format.hasProperty(valueOfProperty); })) {
        const QTextCharFormat format = value.charFormat();
        const Constant* constant =
            m_source.constant(format.stringProperty(valueOfProperty).toStdString());
        const QString text = '(' + (constant ? valueInProse(*constant) : "?") + ')';
        if (text != value.selectedText()) value.insertText(text, format);
    }
    for (QTextCursor& button : stretchesWhere([](const QTextCharFormat& format) {
             return format.objectType() == PageObjects::Button;
         })) {
        const QTextCharFormat format = button.charFormat();
        const bool on = m_trials.isOn(format.anchorHref());
        if (on != PageObjects::isOn(format))
            button.setCharFormat(
                PageObjects::button(format.anchorHref(), PageObjects::labelOf(format), on));
    }
}

void LessonText::follow(const QString& link) {
    if (link.startsWith("slider:")) {
        emit constantChosen(link.section(':', 1).toStdString());
    } else if (!link.startsWith("try:")) {
        emit linkChosen(link);
    } else if (const Failure failure = m_trials.toggle(link)) {
        emit failed(*failure);
    } else {
        emit constantChosen(m_trials.valuesOf(link)->front().name);
    }
}

} // namespace palanca
