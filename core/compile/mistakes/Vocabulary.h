#pragma once

#include "compile/mistakes/Code.h"

/// What a source and the API declare, as far as their text shows.
namespace palanca::mistakes {

struct Signature {
    QString text; ///< such as "circle(Vec center, float radius, Paint paint)"
    int fewest = 0;
    int most = 0;

    bool takes(int arguments) const { return arguments >= fewest && arguments <= most; }
};

/// The API's headers, as installed.
const Code& apiCode();

/// What is declared outside any function or struct.
std::vector<const Symbol*> globalsOf(const Code& code);

/// The fields, functions or values of a struct or an enum, the learner's or the API's.
std::vector<std::string_view> membersOf(const Code& code, std::string_view type);

/// The declarations that the name at `callee` may refer to; none if it is not known.
std::vector<Signature> signaturesOf(const Code& code, Index callee);

/// The number of items between a bracket and its partner.
int itemsIn(const Code& code, Index open);

} // namespace palanca::mistakes
