#pragma once

#include <QString>

namespace palanca::test {

/// Sets an environment variable for as long as it lives.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const QString& value) : m_name(name), m_before(qgetenv(name)) {
        qputenv(name, value.toUtf8());
    }
    ~ScopedVariable() {
        if (m_before.isNull())
            qunsetenv(m_name);
        else
            qputenv(m_name, m_before);
    }
    Q_DISABLE_COPY_MOVE(ScopedVariable)

private:
    const char* m_name;
    QByteArray m_before;
};

} // namespace palanca::test
