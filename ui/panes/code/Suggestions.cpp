#include "panes/code/Suggestions.h"

#include "kit/keys/Typing.h"
#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"
#include "kit/text/GlossaryTips.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

namespace palanca {
namespace {

constexpr int suggestionRows = 5;
constexpr std::size_t mostMeaningsOnHover = 3;

} // namespace

Suggestions::Suggestions(CodeEditor& editor)
    : QWidget(&editor), m_editor(editor), m_list(withRole(new QListWidget(this), "names")),
      m_usage(plainLabel("code", this)), m_help(plainLabel("", this)),
      m_hint(plainLabel("muted", this)) {
    withRole(this, "popup");
    hide();
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_hint->setAlignment(Qt::AlignRight);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(5, 5, 5, 4);
    layout->setSpacing(2);
    layout->addWidget(m_list);
    for (QLabel* label : {m_usage, m_help, m_hint}) {
        label->setWordWrap(true);
        label->setContentsMargins(4, 0, 4, 0);
        layout->addWidget(label);
    }

    editor.installEventFilter(this);
    editor.viewport()->installEventFilter(this);
    connect(&editor, &CodeEditor::typed, this, [this] {
        if (std::exchange(m_keyWrites, false) || isVisible()) refresh();
    });
    connect(editor.verticalScrollBar(), &QScrollBar::valueChanged, this, [this] {
        if (isVisible()) m_editor.isInSight(m_editor.caretLine()) ? place() : dismiss();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &Suggestions::showChosen);
    connect(m_list, &QListWidget::itemClicked, this, &Suggestions::accept, Qt::QueuedConnection);
    followLanguage(this, [this] {
        m_list->setAccessibleName(tr("Suggested names"));
        m_hint->setText(tr("Tab or Enter writes it"));
        dismiss();
    });
}

void Suggestions::ask() {
    m_editor.setFocus();
    m_editor.reveal(m_editor.caretLine());
    m_isWanted = true;
    refresh();
}

QStringList Suggestions::names() const {
    QStringList names;
    for (int row = 0; isVisible() && row < m_list->count(); row++)
        names << m_list->item(row)->text();
    return names;
}

bool Suggestions::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress: return takesKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut:
    case QEvent::Hide:
    case QEvent::MouseButtonPress: dismiss(); return false;
    case QEvent::ToolTip:
        if (watched == m_editor.viewport()) showHelp(*static_cast<QHelpEvent*>(event));
        return true;
    default: return false;
    }
}

bool Suggestions::takesKey(const QKeyEvent& key) {
    m_keyWrites = writesText(key);
    if (m_keyWrites && !key.text().front().isLetterOrNumber() && key.text() != "_") dismiss();
    const bool isModifier =
        (key.key() >= Qt::Key_Shift && key.key() <= Qt::Key_CapsLock) || key.key() == Qt::Key_AltGr;
    if (isHidden() || m_keyWrites || isModifier || key.key() == Qt::Key_Backspace) return false;

    if (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down) {
        m_isWanted = true;
        const int step = key.key() == Qt::Key_Down ? 1 : m_list->count() - 1;
        m_list->setCurrentRow((m_list->currentRow() + step) % m_list->count());
        return true;
    }
    const bool accepts = key.key() == Qt::Key_Tab || isEnterKey(key.key());
    accepts ? accept() : dismiss();
    return accepts || key.key() == Qt::Key_Escape;
}

void Suggestions::refresh() {
    m_list->clear();
    m_completion = completeAt(m_editor.bytes(), std::size_t(m_editor.caret()),
                              installedApiReference(presentLanguage()));
    if (m_completion.names.empty() || !(m_isWanted || m_completion.isWelcome)) return dismiss();
    // As a child of the window it can reach past a small editor, and takes no focus from it.
    if (parentWidget() != m_editor.window()) setParent(m_editor.window());
    for (const ApiName& name : m_completion.names)
        m_list->addItem(QString::fromStdString(name.name));
    m_list->ensurePolished();
    m_list->setFixedHeight(std::min(m_list->count(), suggestionRows) * m_list->sizeHintForRow(0));
    m_list->setCurrentRow(0);
    show();
    raise();
}

void Suggestions::showChosen() {
    if (m_list->currentRow() < 0) return;
    const ApiName& chosen = m_completion.names[std::size_t(m_list->currentRow())];
    m_usage->setText(chosen.usage);
    m_help->setText(chosen.help);
    for (QLabel* label : {m_usage, m_help}) label->setHidden(chosen.help.isEmpty());
    place();
}

/// Under the word, or over it where the window ends too soon; never past the editor's sides.
void Suggestions::place() {
    const QRect cell = m_editor.cellAt(long(m_completion.start));
    const QPoint corner = m_editor.viewport()->mapTo(parentWidget(), QPoint());
    const int width = std::min(zoomed(360), m_editor.width());
    layout()->invalidate();
    const int height = layout()->totalHeightForWidth(width);
    const int below = corner.y() + cell.bottom() + 2;
    setGeometry(corner.x() + std::clamp(cell.left() - 9, 0, m_editor.width() - width),
                below + height <= parentWidget()->height() ? below
                                                           : corner.y() + cell.top() - height - 1,
                width, height);
}

void Suggestions::accept() {
    if (isHidden()) return;
    const std::string name = m_list->currentItem()->text().toStdString();
    dismiss();
    const long end = m_editor.SendScintilla(CodeEditor::SCI_WORDENDPOSITION,
                                            static_cast<unsigned long>(m_editor.caret()), 1L);
    const bool isInWord = long(m_completion.start) < m_editor.caret();
    m_editor.replaceRange(long(m_completion.start), isInWord ? end : m_editor.caret(), name);
}

void Suggestions::dismiss() {
    m_isWanted = false;
    hide();
}

void Suggestions::showHelp(const QHelpEvent& hover) {
    const long position = m_editor.positionUnder(hover.pos());
    std::vector<ApiName> meanings;
    if (position >= 0)
        meanings = helpAt(m_editor.bytes(), std::size_t(position),
                          installedApiReference(presentLanguage()));
    meanings.resize(std::min(meanings.size(), mostMeaningsOnHover));
    const QString value = position >= 0 && m_valueAt ? m_valueAt(position) : QString();
    QString page;
    if (!value.isEmpty()) page = "<p style='white-space: pre'>" + value.toHtmlEscaped() + "</p>";
    for (const ApiName& meaning : meanings)
        page += QString("<p><b><nobr>%1</nobr></b><br>%2</p>")
                    .arg(meaning.usage.toHtmlEscaped(), meaning.help.toHtmlEscaped());
    if (page.isEmpty() && position >= 0)
        page = GlossaryTips().tipOf(
            QString::fromStdString(languageAt(m_editor.bytes(), std::size_t(position))));
    QToolTip::showText(hover.globalPos(), page, m_editor.viewport());
}

} // namespace palanca
