import type { ComponentProps } from "react";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { buttonVariants } from "@/components/ui/button";
import { cn } from "@/lib/utils";

export function Pagination({ className, ...props }: ComponentProps<"nav">) {
  return <nav data-slot="pagination" aria-label="pagination" className={cn("flex justify-center", className)} {...props} />;
}

export function PaginationContent({ className, ...props }: ComponentProps<"ul">) {
  return <ul data-slot="pagination-content" className={cn("flex flex-wrap items-center gap-1", className)} {...props} />;
}

export function PaginationItem(props: ComponentProps<"li">) {
  return <li data-slot="pagination-item" {...props} />;
}

export function PaginationLink({ className, isActive, ...props }: ComponentProps<"a"> & { isActive?: boolean }) {
  return <a aria-current={isActive ? "page" : undefined} className={cn(buttonVariants({ variant: isActive ? "outline" : "ghost", size: "sm" }), className)} {...props} />;
}

export function PaginationPrevious(props: ComponentProps<typeof PaginationLink>) {
  return <PaginationLink aria-label="Go to previous page" {...props}><ChevronLeft /><span className="hidden sm:block">Previous</span></PaginationLink>;
}

export function PaginationNext(props: ComponentProps<typeof PaginationLink>) {
  return <PaginationLink aria-label="Go to next page" {...props}><span className="hidden sm:block">Next</span><ChevronRight /></PaginationLink>;
}
