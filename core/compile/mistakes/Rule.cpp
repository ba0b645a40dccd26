#include "compile/mistakes/Rule.h"

namespace palanca {
namespace {

std::vector<const Rule*>& definedRules() {
    static std::vector<const Rule*> rules;
    return rules;
}

} // namespace

Rule::Rule(std::string_view itsName, Effect itsEffect, const char* itsText,
           std::initializer_list<const char*> itsExamples, const char* itsFixLabel)
    : name(itsName), effect(itsEffect), text(itsText), examples(itsExamples),
      fixLabel(itsFixLabel) {
    definedRules().push_back(this);
}

const std::vector<const Rule*>& Rule::all() { return definedRules(); }

} // namespace palanca
