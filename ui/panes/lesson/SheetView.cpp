#include "panes/lesson/SheetView.h"

#include "course/exercise/ExerciseSheet.h"
#include "kit/look/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>

namespace palanca {
namespace {

constexpr int sheetMargin = 10;
constexpr int markWidth = 21;

} // namespace

void SheetView::colourMarks() {
    const Theme& theme = Theme::present();
    const QHash<QChar, QColor> colours{{ExerciseSheet::metMark, theme.success},
                                       {ExerciseSheet::failedMark, theme.error},
                                       {ExerciseSheet::pendingMark, theme.muted}};
    const QTextDocument& document = *m_text.document();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        if (QTextBlockFormat quote = block.blockFormat();
            quote.hasProperty(QTextFormat::BlockQuoteLevel)) {
            quote.setLeftMargin(zoomed(markWidth));
            quote.setRightMargin(0);
            cursor.setBlockFormat(quote);
        }
        const auto colour = colours.find(document.characterAt(block.position()));
        if (colour == colours.end()) continue;
        QTextBlockFormat hanging;
        hanging.setLeftMargin(zoomed(markWidth));
        hanging.setTextIndent(-zoomed(markWidth));
        cursor.mergeBlockFormat(hanging);
        QTextCharFormat mark;
        mark.setForeground(*colour);
        mark.setFontWeight(QFont::Bold);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(mark);
    }
}

std::vector<QTextBlock> SheetView::headings(int level) const {
    std::vector<QTextBlock> found;
    for (QTextBlock block = m_text.document()->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() == level) found.push_back(block);
    return found;
}

QRect SheetView::placeOf(const QTextBlock& block) const {
    return m_text.document()->documentLayout()->blockBoundingRect(block).toRect();
}

void SheetView::scrollTo(int pixels) {
    m_text.document()->size(); // finishes the layout, and so the scroll bar's range
    m_text.verticalScrollBar()->setValue(pixels);
}

void SheetView::showAtTop(const QTextBlock& block) { scrollTo(placeOf(block).top() - sheetMargin); }

void SheetView::showStep(std::size_t index) {
    const std::vector<QTextBlock> steps = headings(ExerciseSheet::stepHeading);
    if (index < steps.size()) showAtTop(steps[index]);
}

void SheetView::showLastHeading(int level) {
    if (const std::vector<QTextBlock> found = headings(level); !found.empty())
        showAtTop(found.back());
}

void SheetView::showFirstFailure() {
    for (QTextBlock block = m_text.document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 ||
            !block.text().startsWith(ExerciseSheet::failedMark))
            continue;
        const int needed =
            placeOf(block.next()).bottom() + sheetMargin - m_text.viewport()->height();
        return scrollTo(
            std::max(m_text.verticalScrollBar()->value(), std::min(needed, placeOf(block).top())));
    }
}

} // namespace palanca
