"use client";

import { Minus, Plus } from "lucide-react";
import { toast } from "sonner";
import { Alert, AlertDescription, AlertTitle } from "@/components/ui/alert";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card, CardContent, CardFooter, CardHeader, CardTitle } from "@/components/ui/card";
import { Checkbox } from "@/components/ui/checkbox";
import { Label } from "@/components/ui/label";
import { Progress } from "@/components/ui/progress";
import { method, recipe } from "../fixtures/data";
import { useRecipe } from "./state";

export default function Page() {
  const cook = useRecipe();
  return (
    <main className="mx-auto flex max-w-5xl flex-col gap-7 p-4">
      <header className="flex flex-col items-start gap-3 rounded-xl bg-chart-1/10 p-9">
        <h1 className="text-4xl font-bold">{recipe.name}</h1>
        <p className="text-lg">{recipe.summary}</p>
        <div className="flex flex-wrap gap-1.5">{recipe.tags.map((tag) => <Badge key={tag} variant="secondary">{tag}</Badge>)}</div>
        <Button size="lg" onClick={() => toast.success("Saved to your cookbook")}>Save recipe</Button>
      </header>
      <div className="grid items-start gap-7 md:grid-cols-[340px_1fr]">
        <Card>
          <CardHeader><CardTitle><h2>Ingredients</h2></CardTitle></CardHeader>
          <CardContent className="grid gap-3">
            <div className="flex items-center gap-3">
              <Button variant="outline" size="icon" disabled={cook.servings === 1} onClick={() => cook.setServings(cook.servings - 1)}><Minus /><span className="sr-only">Fewer servings</span></Button>
              <span aria-live="polite">Serves {cook.servings}</span>
              <Button variant="outline" size="icon" disabled={cook.servings === 8} onClick={() => cook.setServings(cook.servings + 1)}><Plus /><span className="sr-only">More servings</span></Button>
            </div>
            {cook.lines.map((line, index) => (
              <div key={line.name} className="flex items-center gap-3">
                <Checkbox id={`line-${index}`} checked={line.ticked} onCheckedChange={() => cook.toggle(line.name)} />
                <Label htmlFor={`line-${index}`}>{line.text}</Label>
              </div>
            ))}
            <p id="count" className="text-sm text-muted-foreground">{cook.count}</p>
            <Progress value={cook.percent} aria-labelledby="count" className="h-1.5" />
          </CardContent>
          <CardFooter><Button variant="ghost" onClick={cook.untick}>Untick all</Button></CardFooter>
        </Card>
        <section className="grid gap-4">
          <h2 className="text-xl font-semibold">Method</h2>
          <ol className="grid gap-4.5">
            {method.map((instruction, index) => (
              <li key={instruction} className="flex items-center gap-3.5">
                <span aria-hidden className="grid size-7.5 shrink-0 place-items-center rounded-full bg-foreground text-background">{index + 1}</span>
                {instruction}
              </li>
            ))}
          </ol>
          <Alert><AlertTitle>Cook&apos;s tip</AlertTitle><AlertDescription>{recipe.tip}</AlertDescription></Alert>
        </section>
      </div>
    </main>
  );
}
