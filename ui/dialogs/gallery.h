#pragma once

#include "core/model/scenario.h"

#include <QDialog>

namespace ql {

/// The example scenarios, each with a sketch of its backlog.
class Gallery : public QDialog {
    Q_OBJECT

public:
    explicit Gallery(QWidget* parent);

signals:
    void chosen(const ql::Scenario& scenario);
};

} // namespace ql
