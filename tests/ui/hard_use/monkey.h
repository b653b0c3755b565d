#pragma once

#include "tests/ui/course/student.h"

#include <QRandomGenerator>

namespace ql::test {

/// Does one random thing after another to the real window. It stays inside the driver's folder,
/// connects to no server but a private one, and runs no Python.
class Monkey {
public:
    Monkey(Student& user, quint32 seed) : user_(user), luck_(seed) {}

    /// Returns what it did.
    QString act();

private:
    QString answerFileDialog(QWidget& dialog);
    QString use(QWidget& widget);
    QString pressAKey(QWidget& window);

    template <class List>
    auto anyOf(const List& list) {
        return list[luck_.bounded(static_cast<int>(list.size()))];
    }
    bool oneIn(int chances) { return luck_.bounded(chances) == 0; }

    Student& user_;
    QRandomGenerator luck_;
};

} // namespace ql::test
