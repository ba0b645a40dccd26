#pragma once

#include "content/starter/Cookbook.h"
#include "content/starter/NewGame.h"
#include "support/Abandon.h"
#include "system/Files.h"

namespace palanca::test {

/// The recipes, and the smallest template to try them on.
struct Kitchen {
    std::string with(const QStringList& ids) const { return with(ids, m_template); }
    std::string with(const QStringList& ids, std::string source) const {
        for (const QString& id : ids) source = orAbandon(m_book.addTo(*m_book.find(id), source));
        return source;
    }
    static std::string sourceOf(const QString& model) {
        return orAbandon(Files::readText(orAbandon(NewGame::findModel(model)).sourcePath()));
    }

    const Cookbook m_book = Cookbook::read();
    const std::string m_template = sourceOf("template");
};

} // namespace palanca::test
