#pragma once

#include <QTextBlock>
#include <QTextEdit>

namespace palanca {

/// Finds its way around a text that shows an ExerciseSheet.
class SheetView {
public:
    explicit SheetView(QTextEdit& text) : m_text(text) {}

    void colourMarks();

    void scrollTo(int pixels);
    void showStep(std::size_t index);
    void showLastHeading(int level);
    /// Scrolls on only as far as it takes to read what happened.
    void showFirstFailure();

private:
    std::vector<QTextBlock> headings(int level) const;
    QRect placeOf(const QTextBlock& block) const;
    void showAtTop(const QTextBlock& block);

    QTextEdit& m_text;
};

} // namespace palanca
