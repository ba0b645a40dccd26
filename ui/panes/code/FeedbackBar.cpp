#include "panes/code/FeedbackBar.h"

#include "kit/actions/Actions.h"
#include "kit/look/Theme.h"
#include "kit/text/OutputBox.h"

#include <QBoxLayout>
#include <QPainter>

namespace palanca {

FeedbackBar::FeedbackBar(Actions& actions, QWidget* parent)
    : QWidget(parent), m_actions(actions), m_brief(new NoteLabel(this)),
      m_whole(plainLabel("", this)), m_line(makeLink("line", actions.goToProblem)),
      m_fix(makeLink("fix", actions.fixProblem)),
      m_dismiss(makeLink("dismiss", actions.dismissNote)),
      m_build(makeLink("build", actions.build)), m_wordsButton(makeLink("details", nullptr)),
      m_words(outputBox(5, this)) {
    m_whole->setWordWrap(true);
    m_whole->setTextInteractionFlags(Qt::TextSelectableByMouse); // it may hold a command to copy
    m_whole->setFocusPolicy(Qt::NoFocus);
    m_wordsButton->setCheckable(true);
    connect(m_wordsButton, &QToolButton::toggled, m_words, &QWidget::setVisible);

    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(m_line);
    row->addWidget(m_brief, 1);
    row->addWidget(m_whole, 1);
    for (QToolButton* button : {m_fix, m_dismiss, m_build, m_wordsButton}) row->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 8, 4);
    layout->setSpacing(3);
    layout->addLayout(row);
    layout->addWidget(m_words);
    m_words->hide();
    hide();
}

QToolButton* FeedbackBar::makeLink(const char* name, QAction* action) {
    QToolButton* button = withRole(toolButton(this), "link");
    button->setObjectName(name);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setCursor(Qt::PointingHandCursor);
    button->setMinimumWidth(30); // a long label must not widen the pane
    if (action) connect(button, &QToolButton::clicked, action, &QAction::trigger);
    return button;
}

void FeedbackBar::showHeadline(const Feedback::Headline& headline) {
    m_headline = headline;
    const auto label = [](QToolButton* button, bool shown, QString text, const QString& tip) {
        button->setVisible(shown);
        button->setText(text.replace('&', "&&"));
        button->setToolTip(tip);
    };
    const bool hasLine = headline.line > 0;
    label(m_line, hasLine, tr("Line %1").arg(headline.line), m_actions.goToProblem->toolTip());
    label(m_fix, !headline.fixLabel.isEmpty(), headline.fixLabel, m_actions.fixProblem->toolTip());
    label(m_dismiss, headline.offersDismissal, tr("Dismiss"), m_actions.dismissNote->toolTip());
    label(m_build, headline.offersBuild, tr("Build"), m_actions.build->toolTip());
    label(m_wordsButton, !headline.compilerWords.isEmpty(), tr("Details"),
          tr("The compiler's own words"));

    // A headline with a line is told in full in the note under that line.
    m_brief->setVisible(hasLine);
    m_whole->setHidden(hasLine);
    m_brief->setNote(headline.text);
    m_whole->setText(headline.text);
    m_whole->setMinimumHeight(m_line->sizeHint().height());
    setCursor(hasLine ? Qt::PointingHandCursor : Qt::ArrowCursor);

    m_words->setAccessibleName(tr("The compiler's own words"));
    if (m_words->toPlainText() != headline.compilerWords)
        m_words->setPlainText(headline.compilerWords);
    if (headline.compilerWords.isEmpty()) closeCompilerWords();
    setAccessibleName(QString(headline.text).remove('`'));
    setHidden(headline.text.isEmpty());
    update();
}

bool FeedbackBar::closeCompilerWords() {
    const bool wasOpen = m_wordsButton->isChecked();
    m_wordsButton->setChecked(false);
    return wasOpen;
}

void FeedbackBar::mousePressEvent(QMouseEvent* /*event*/) {
    if (m_headline.line > 0) m_actions.goToProblem->trigger();
}

void FeedbackBar::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::present();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_headline.tone == Feedback::Tone::Error     ? theme.errorWash
                     : m_headline.tone == Feedback::Tone::Warning ? theme.warningWash
                                                                  : theme.raised);
    painter.drawRoundedRect(rect().adjusted(2, 0, -2, 0), 6, 6);
}

} // namespace palanca
