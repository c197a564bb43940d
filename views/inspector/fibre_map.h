#pragma once

#include "views/inspector/fibre_drawing.h"

#include <QWidget>

namespace railyard {

class FibreMap final : public QWidget {
    Q_OBJECT

public:
    FibreMap(AnalysisPtr analysis, PhysicalChannel channel);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    FibreDrawing m_drawing;
};

/// A value against its limit, as a bar.
class Meter final : public QWidget {
public:
    Meter(QString text, double fraction);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_text;
    double m_fraction;
};

} // namespace railyard
