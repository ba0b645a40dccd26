#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace palanca {

/// One function, struct or global of a source, with the comments and the empty lines above it.
struct Passage {
    QString name; ///< empty for the lines up to the last #include, and for those after all code
    QStringList lines;
};

/// Every line of any text, in order, each in one passage.
std::vector<Passage> passagesOf(const std::string& source);
std::string joined(const std::vector<Passage>& passages);

} // namespace palanca
