#pragma once

#include "content/lesson/Question.h"

namespace palanca {

/// The prediction on a lesson's page, and the page's text around it.
struct PageQuestion {
    Q_DECLARE_TR_FUNCTIONS(PageQuestion)

public:
    /// Nothing if the page has none.
    static Result<std::optional<PageQuestion>> in(const QString& markdown);

    QString id;
    QString text;
    std::optional<Question> aboutCode{}; ///< nothing for an answer in words
    QString page{};                      ///< without the question's line
    QString afterwards{};                ///< what stays hidden until it is answered

private:
    Failure read(const QString& scheme, const QString& rest);
};

} // namespace palanca
