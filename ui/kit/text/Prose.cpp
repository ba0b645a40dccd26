#include "kit/text/Prose.h"

#include "kit/look/Theme.h"
#include "kit/look/Widgets.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace palanca {
namespace {

constexpr double prosePixels = 15;
constexpr int inlineCodeProperty = QTextFormat::UserProperty;

bool isCodeBlock(const QTextBlock& block) {
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void styleTables(QTextFrame* root) {
    for (QTextFrame* frame : root->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (!table) continue;
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setBorder(0);
        format.setCellPadding(5);
        format.setBottomMargin(zoomed(10));
        table->setFormat(format);
        for (int i = 0; i < table->rows() * table->columns(); i++) {
            QTextTableCell cell = table->cellAt(i / table->columns(), i % table->columns());
            QTextTableCellFormat ruled = cell.format().toTableCellFormat();
            ruled.setBottomBorder(1);
            ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            ruled.setBottomBorderBrush(Theme::present().border);
            cell.setFormat(ruled);
        }
    }
}

} // namespace

Prose::Prose(QWidget* parent) : QTextBrowser(parent) {
    withRole(this, "plain");
    setOpenLinks(false);
    setFocusPolicy(Qt::TabFocus); // reading leaves the keyboard with the game
    document()->setDocumentMargin(16);
    document()->setIndentWidth(22);
}

void Prose::showMarkdown(const QString& markdown) {
    document()->setDefaultFont(readingFont(prosePixels));
    document()->setMarkdown(markdown,
                            {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    QTextCursor batch(document());
    batch.beginEditBlock();
    styleStretches();
    styleBlocks();
    styleTables(document()->rootFrame());
    batch.endEditBlock();
    moveCursor(QTextCursor::Start); // it was left at the end, where Qt would scroll on first show
}

void Prose::styleBlocks() {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const bool inTable = cursor.currentTable() != nullptr;
        format.setTopMargin(format.headingLevel() > 0 ? zoomed(14) : 0);
        format.setBottomMargin(inTable ? 0 : zoomed(block.textList() ? 6 : 10));
        format.setLineHeight(inTable ? 0 : zoomed(4), QTextBlockFormat::LineDistanceHeight);
        if (isCodeBlock(block)) {
            format.setBackground(Theme::present().raised);
            format.setLineHeight(100, QTextBlockFormat::ProportionalHeight);
            format.setTextIndent(8);
            format.setNonBreakableLines(false);
            if (isCodeBlock(block.next())) format.setBottomMargin(0);
        }
        cursor.setBlockFormat(format);
    }
}

void Prose::styleStretches() {
    const QFont code = codeFont(prosePixels - 1.5);
    for (QTextCursor& stretch : stretchesWhere([](const QTextCharFormat&) { return true; })) {
        QTextCharFormat format = stretch.charFormat();
        const int heading = stretch.blockFormat().headingLevel();
        const bool isCode =
            format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies);
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.clearProperty(QTextFormat::FontPointSize);
        format.setProperty(QTextFormat::FontPixelSize,
                           zoomed(heading > 0 ? std::max(15, 26 - 3 * heading) : prosePixels));
        if (isCode) format.setFontFamilies(code.families());
        if (isCode && heading == 0)
            format.setProperty(QTextFormat::FontPixelSize, code.pixelSize());
        if (isCode && !isCodeBlock(stretch.block())) {
            format.setProperty(inlineCodeProperty, true);
            format.setForeground(Theme::present().type);
        }
        if (format.isAnchor()) {
            format.setForeground(Theme::present().accent);
            format.setFontUnderline(true);
        }
        stretch.setCharFormat(format);
    }
}

bool Prose::isInlineCode(const QTextCharFormat& format) {
    return format.boolProperty(inlineCodeProperty);
}

std::vector<QTextCursor>
Prose::stretchesWhere(const std::function<bool(const QTextCharFormat&)>& test) const {
    std::vector<QTextCursor> stretches;
    QTextCursor batch(document());
    batch.beginEditBlock(); // outside one, a cursor that moves has its line shaped again
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QTextFragment fragment = part.fragment();
            if (!test(fragment.charFormat())) continue;
            QTextCursor& stretch = stretches.emplace_back(document());
            // Or it would take in whatever replaces the stretch that follows it.
            stretch.setKeepPositionOnInsert(true);
            stretch.setPosition(fragment.position());
            stretch.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
        }
    }
    batch.endEditBlock();
    std::ranges::reverse(stretches);
    return stretches;
}

double Prose::place() const {
    return double(verticalScrollBar()->value()) / std::max(1, verticalScrollBar()->maximum());
}

void Prose::setPlace(double place) {
    document()->size(); // finishes the layout, and so the scroll bar's range
    verticalScrollBar()->setValue(qRound(place * verticalScrollBar()->maximum()));
}

QVariant Prose::loadResource(int /*type*/, const QUrl& /*name*/) {
    QImage nothing(1, 1, QImage::Format_ARGB32); // given a null one, Qt reads the file by itself
    nothing.fill(Qt::transparent);
    return nothing;
}

} // namespace palanca
